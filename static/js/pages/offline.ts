/**
 * The script of every page that works with no server. It runs the file in `offline/` that has the page's name.
 * The pages share most of their code, so one file is smaller to cache, and quicker to open, than one for each.
 */
await import(`./offline/${document.documentElement.dataset.onPhone}.ts`);

export {};
