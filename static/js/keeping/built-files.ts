/**
 * The address of a file in `static/built/`, found from the running script's own address.
 * The site may itself be in a folder called `built`, so the last one counts.
 */
export const builtFile = (name: string) => import.meta.url.replace(/(.*\/built\/).*/, `$1${name}`);
