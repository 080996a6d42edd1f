/** The camera key. All that it does is in `pages/camera.js`, which is loaded when it is first needed. */
import { _ } from "../../golf/wording/language.js";
import { byId, one } from "../dom.js";

const MOST_CARDS = 10;

/** The reader knows playing cards only. @param {ScoringTable} table */
export const canBeRead = ({ keys, rows, columns }) => keys.includes("A") && rows * columns <= MOST_CARDS;

/** @param {Omit<CameraHost, "input">} host */
export function cameraKey(host) {
  const input = /** @type {HTMLInputElement} */ (one(byId("dock"), "[data-photo]"));
  /** @type {Promise<Camera | undefined> | undefined} */
  let loading;
  let failures = 0;
  const key = {
    /** @type {Camera | undefined} */
    camera: undefined,
    load() {
      // A browser never tries a module that failed again, unless its address differs.
      loading ??= import(new URL(`${input.dataset.photo}#${failures}`, document.baseURI).href)
        .then((script) => script.openCamera({ ...host, input }))
        .then(
          (camera) => {
            key.camera = camera;
            host.tell("");
            return camera;
          },
          () => {
            failures++;
            loading = undefined;
            host.tell(_("The card reader couldn’t be loaded. It needs a connection the first time."));
          },
        );
      return loading;
    },
    tap() {
      // Plain HTTP has no live view. The picker must open within the tap, before anything has loaded.
      if (navigator.mediaDevices && !key.camera?.refused) key.load().then((camera) => camera?.aim());
      else input.click();
    },
  };
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) (await key.load())?.read(file);
  });
  return key;
}
