"""The workbooks that a group and a season are saved as, and how they are read back."""
