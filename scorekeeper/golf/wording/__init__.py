"""Every sentence about a game. The rest of `golf` computes, and leaves the telling to these."""
