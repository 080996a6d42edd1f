/** 3×3 convolutions in one block of memory: by WebAssembly SIMD where the phone has it, and else by JavaScript. */

/** Rows of pixels, each with its channels together, inside a border of zeros one pixel wide. `start` counts floats. */
export interface Plane {
  start: number;
  width: number;
  height: number;
  channels: number;
}

export interface Layer {
  inputs: number;
  outputs: number;
  stride: number;
  bias: Float32Array;
  weights: Float32Array;
}

type Kernel = (
  input: number,
  inputRow: number,
  step: number,
  span: number,
  bias: number,
  output: number,
  channels: number,
) => void;

// Room for the weights, and for every layer of a picture 640 pixels square.
const MEMORY_PAGES = 320;

/** Where a pixel's first channel is. */
export const pixelAt = ({ start, width, channels }: Plane, x: number, y: number) =>
  start + ((y + 1) * (width + 2) + x + 1) * channels;

/** Returns a kernel that convolves four pixels in JavaScript. `convolution.wat` explains its arguments. */
const plainKernel =
  (floats: Float32Array): Kernel =>
  (input, inputRow, step, span, bias, output, channels) => {
    const [next, count, length] = [step >> 2, channels >> 2, span >> 2];
    for (let channel = 0; channel < count; channel++) {
      let a = floats[(bias >> 2) + channel];
      let [b, c, d] = [a, a, a];
      let weight = (bias >> 2) + count + (channel & ~7) * 3 * length + (channel & 7);
      for (let row = 0; row < 3; row++) {
        const first = (input + row * inputRow) >> 2;
        for (let at = first; at < first + length; at++, weight += 8) {
          const factor = floats[weight];
          a += factor * floats[at];
          b += factor * floats[at + next];
          c += factor * floats[at + 2 * next];
          d += factor * floats[at + 3 * next];
        }
      }
      const to = (output >> 2) + channel;
      floats[to] = Math.max(a, 0);
      floats[to + count] = Math.max(b, 0);
      floats[to + 2 * count] = Math.max(c, 0);
      floats[to + 3 * count] = Math.max(d, 0);
    }
  };

export class Workspace {
  readonly kernel: Kernel;
  readonly floats: Float32Array;
  readonly usesSimd: boolean;
  #free = 0;
  #afterWeights = 0;

  /** `simd` is the compiled `convolution.wat`. Without it, the convolutions run in JavaScript. */
  constructor(simd?: BufferSource) {
    try {
      const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES });
      const module = new WebAssembly.Module(simd ?? new Uint8Array());
      this.kernel = new WebAssembly.Instance(module, { env: { memory } }).exports.fourPixels as Kernel;
      this.floats = new Float32Array(memory.buffer);
      this.usesSimd = true;
    } catch {
      // Before iOS 16.4 there is no SIMD, and in Lockdown Mode no WebAssembly.
      this.floats = new Float32Array(MEMORY_PAGES * 16384);
      this.kernel = plainKernel(this.floats);
      this.usesSimd = false;
    }
  }

  /** Stores a layer in the kernel's order, and gives the function that applies it. */
  load({ inputs, outputs, stride, bias, weights }: Layer) {
    const start = this.#afterWeights;
    let to = start + outputs;
    this.floats.set(bias, start);
    for (let eight = 0; eight < outputs; eight += 8)
      for (let from = eight; from < weights.length; from += outputs, to += 8)
        this.floats.set(weights.subarray(from, from + 8), to);
    this.#afterWeights = to;

    return (input: Plane) => {
      const output = this.plane(input.width / stride, input.height / stride, outputs);
      const [row, step] = [4 * (input.width + 2) * inputs, 4 * stride * inputs];
      for (let y = 0; y < output.height; y++)
        for (let column = 0; column < output.width; column += 4) {
          const x = Math.min(column, output.width - 4);
          const from = pixelAt(input, x * stride - 1, y * stride - 1);
          this.kernel(4 * from, row, step, 12 * inputs, 4 * start, 4 * pixelAt(output, x, y), 4 * outputs);
        }
      return output;
    };
  }

  /** Forgets every plane, and gives one for a network's input. */
  begin(width: number, height: number) {
    this.#free = this.#afterWeights;
    return this.plane(width, height, 3);
  }

  /** Reserves a plane of zeros. */
  plane(width: number, height: number, channels: number): Plane {
    const start = this.#free;
    this.#free += (width + 2) * (height + 2) * channels;
    this.floats.fill(0, start, this.#free);
    return { start, width, height, channels };
  }
}
