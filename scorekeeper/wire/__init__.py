"""The formats that leave the process: game file, API state, CSV and the stored document."""
