import{da as r}from"./chunk-2NB37OYT.js";import"./chunk-BEFNNLVQ.js";import"./chunk-LFY2ENA6.js";import"./chunk-QAB2SBXT.js";r();
