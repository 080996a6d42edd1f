function r(e){let t=2166136261;for(let c=0;c<e.length;c++)t=Math.imul(t^e.charCodeAt(c),16777619);return t>>>0}export{r as a};
