/** Sorts names, as `alphabetical` in `golf/names.py` does. */

/** Compares names as a dictionary does: Élodie is under E. The language is fixed, so that every phone agrees. */
export const alphabetical = new Intl.Collator("en").compare;
