/** What this phone remembers apart from its games. */
import { browserStorage, GameStorage } from "../storage.ts";

interface Choices {
  /** When the advice to install the app was last put off, in milliseconds. */
  "home-screen": number;
  /** The date of the last backup. */
  "backed-up": string;
  /** The id of the phone's own game that was opened last. Unlike the order of ids, it doesn't depend on the clock. */
  "last-game": string;
  /** Each person's colour: see `people.ts`. */
  colours: Record<string, number>;
  /** The names of those who no longer play. */
  retired: string[];
}

const storage = () => new GameStorage("choices", browserStorage());

export const remembered = <Name extends keyof Choices>(name: Name): Choices[Name] | undefined => storage().get(name);

export const remember = <Name extends keyof Choices>(name: Name, value: Choices[Name]) => storage().set(name, value);
