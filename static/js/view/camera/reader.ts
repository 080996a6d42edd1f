/** Hands pictures to the worker that reads them. No picture leaves the phone, or outlives its reading. */
import type { Advice, Sighting } from "../../camera/types.ts";
import type { ScoringTable } from "../../golf/types.ts";
import { _ } from "../../golf/wording/language.ts";

const LONGEST_SIDE = 2048;
const [MOST_BYTES, MOST_PIXELS] = [50e6, 120e6];

/** An error whose message can be shown to the player. */
export class CameraError extends Error {}

let worker: Worker | undefined;
/** A callback for each picture that is being read. The worker answers in order. */
const waiting: ((sighting: Sighting | null) => void)[] = [];

/** Returns the worker that reads pictures, starting it if need be. */
export function startReader() {
  if (worker) return worker;
  worker = new Worker(new URL("camera/worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (data ? waiting.shift()?.(data) : stopReader());
  worker.onerror = stopReader;
  return worker;
}

/**
 * Stops a worker that failed to load, and answers each waiting picture with null. The next picture starts a new
 * worker, by when there may be a connection.
 */
function stopReader() {
  worker?.terminate();
  worker = undefined;
  for (const answer of waiting.splice(0)) answer(null);
}

/** Has the worker find the hands in an image or a video frame. Throws a `CameraError` if it can't be loaded. */
export async function readPicture(
  source: CanvasImageSource,
  width: number,
  height: number,
  { rows, columns }: ScoringTable,
) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const picture = { data, width: canvas.width, height: canvas.height };
  canvas.width = 0; // Safari frees a canvas's memory only when it is made empty.
  const sighting: Sighting | null = await new Promise((resolve) => {
    waiting.push(resolve);
    startReader().postMessage({ picture, rows, columns }, [data.buffer]);
  });
  if (sighting) return sighting;
  throw new CameraError(_("The card reader couldn’t be loaded. It needs a connection the first time."));
}

/** Finds the hands in a photo, turned the right way up. Throws a `CameraError` if it is too large or damaged. */
export async function readFile(file: File, table: ScoringTable) {
  const tooLarge = new CameraError(_("That picture is too large. Take it at the camera’s usual size."));
  if (file.size > MOST_BYTES) throw tooLarge;
  // An image element turns the photo the right way up, and knows its size before decoding it.
  const image = new Image();
  try {
    await new Promise((resolve) => {
      image.onload = image.onerror = resolve;
      image.src = URL.createObjectURL(file);
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (!width || !height) throw new CameraError(_("That file is damaged, or is not a picture."));
    if (width * height > MOST_PIXELS) throw tooLarge;
    return await readPicture(image, width, height, table);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Tells the player how to take a better picture; empty if there is no advice. */
export function adviceText(advice: Advice | null) {
  if (advice === "closer") return _("Move closer, and hold the phone still.");
  if (advice === "light") return _("It needs more light.");
  if (advice === "spread") return _("Spread the cards out, in rows.");
  if (advice === "turn-up") return _("Turn every card face up.");
  return advice ? _("No whole hand is in view. Get all its cards in the picture.") : "";
}
