type Point = [x: number, y: number];

/** Red, green, blue and alpha for each pixel, as in a canvas. */
type Pixels = { data: Uint8ClampedArray | Uint8Array; width: number; height: number };

/** A card in a picture. `across` and `down` lead from its centre to the middles of two edges, either way up. */
type FoundCard = { center: Point; across: Point; down: Point; faceUp: boolean; belief: number };

/** A face-down card has no rank. */
type SeenCard = FoundCard & { rank: string | null; sure: boolean };

/** What would help, when a picture's hands can't all be made out. */
type Advice = "closer" | "light" | "spread" | "turn-up" | "aim";

/** Hands go clockwise from the nearest, each in reading order. */
type Sighting = { hands: SeenCard[][]; advice: Advice | null };
