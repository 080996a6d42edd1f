import{S as r}from"./chunk-ROACBH25.js";import"./chunk-BEFNNLVQ.js";import"./chunk-6KL54QDE.js";import"./chunk-QAB2SBXT.js";r();
