"""Everything printed: blank sheets and scorecards, planned in millimetres and made into HTML or PDF."""
