/** Reads the start form's group, as `chosen_group` in `web/helpers/group_context.py` does. */

/** The link of the group that the user chose, or “none”. It is empty if they left the choice to the names. */
export function chosenGroup(form: HTMLFormElement) {
  const sent = new FormData(form);
  return sent.get("group") === sent.get("suggested_group") ? "" : String(sent.get("group"));
}
