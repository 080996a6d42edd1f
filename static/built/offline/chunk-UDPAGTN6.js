var e=t=>import.meta.url.replace(/(.*\/built\/).*/,`$1${t}`);export{e as a};
