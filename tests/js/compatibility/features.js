/** Lists what a script, a stylesheet or a template uses that the oldest phone lacks, by MDN's data. */
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { parse as parseStyles, walk } from "css-tree";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST_IOS = 15.4;

/** A feature that MDN doesn't list is not judged. A prefixed one counts if `source` has that spelling too. */
function isMissing(feature, name = "", source = "") {
  if (!feature?.__compat) return false;
  return ![feature.__compat.support.safari_ios].flat().some((support) => {
    const spelling = support.alternative_name ?? (support.prefix && support.prefix + name);
    const isUsable = !support.flags && (!spelling || source.includes(spelling));
    const isGone = Number.parseFloat(support.version_removed) <= OLDEST_IOS;
    return isUsable && !isGone && Number.parseFloat(String(support.version_added).replace("≤", "")) <= OLDEST_IOS;
  });
}

const membersOf = (owner) => Object.entries(owner).filter(([name]) => name !== "__compat");

/** Without types, a name can be blamed only if one of `suspects` has it, and no supported one of `owners` does. */
function missingNames(suspects, owners = suspects) {
  const supported = owners.flatMap(membersOf).filter(([, feature]) => !isMissing(feature));
  const names = new Set(suspects.flatMap(membersOf).map(([name]) => name));
  for (const [name] of supported) names.delete(name);
  return names;
}

const GLOBALS = { ...api, ...api.Window, ...javascript.builtins };
const EVERYDAY =
  /^(Abort.*|Blob|Cache|Canvas.*|Crypto|Document|Element|Event|File|HTML.*Element|Node|Re(quest|sponse)|Storage.*|URL.*)$/;
const INTERFACES = Object.entries(api).flatMap(([name, owner]) => (EVERYDAY.test(name) ? [owner] : []));
const BUILT_IN = Object.values(javascript.builtins).filter((owner) => !isMissing(owner));
const OWNERS = [...Object.values(api), ...BUILT_IN];
const MISSING_MEMBERS = missingNames(INTERFACES, OWNERS);
const MISSING_METHODS = missingNames(BUILT_IN, OWNERS);
const INSTANCES = { navigator: api.Navigator, document: api.Document, crypto: api.Crypto, screen: api.Screen };
const MISSING_ATTRIBUTES = missingNames([html.global_attributes, ...Object.values(html.elements)]);

function* nodesOf(node) {
  yield node;
  for (const child of Object.values(node).flat()) if (child?.type) yield* nodesOf(child);
}

export function inScript(source) {
  const nodes = [...nodesOf(parseScript(source, { ecmaVersion: "latest", sourceType: "module" }))];
  const members = nodes.filter((node) => node.type === "MemberExpression" && !node.computed);
  const keys = [...nodes.map((node) => node.key), ...members.map((node) => node.property)];
  const called = new Set(nodes.map((node) => node.callee?.property));
  const notVariables = new Set(keys);
  const ourOwn = new Set(nodes.map((node) => node.key?.name));
  const found = nodes
    .filter((node) => node.type === "Identifier" && !notVariables.has(node) && isMissing(GLOBALS[node.name]))
    .map((node) => node.name);
  for (const { object, property } of members) {
    const name = property.name;
    const owner = ["window", "globalThis", "self"].includes(object.name)
      ? GLOBALS
      : (INSTANCES[object.name] ?? GLOBALS[object.name]);
    const known = owner?.[`${name}_static`] ?? owner?.[name];
    const isSuspect = MISSING_MEMBERS.has(name) || (MISSING_METHODS.has(name) && called.has(property));
    if (isMissing(known)) found.push(`${object.name}.${name}`);
    if (!known && isSuspect && !ourOwn.has(name) && object.property?.name !== "dataset") found.push(`.${name}`);
  }
  return /\(\?<[=!]/.test(source) ? [...found, "lookbehind"] : found;
}

const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.image, ...css.types.gradient };

function unitOf(unit) {
  const { length } = css.types;
  if (/^cq/.test(unit)) return length.container_query_length_units;
  return length[unit];
}

export function inStyles(source) {
  const found = [];
  const note = (label, feature, name) => isMissing(feature, name, source) && found.push(label);
  walk(parseStyles(source, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    const within = this.declaration?.property;
    if (type === "Declaration") note(property, css.properties[property], property);
    if (type === "Identifier" && within) note(`${within}: ${name}`, css.properties[within]?.[name], name);
    if (type === "Function") note(`${name}()`, FUNCTIONS[name], name);
    if (type === "Dimension") note(unit, unitOf(unit));
    if (type === "Atrule") note(`@${name}`, css["at-rules"][name]);
    if (type === "Feature") note(`@media (${name})`, css["at-rules"].media[name]);
    if (type === "PseudoClassSelector" || type === "PseudoElementSelector") note(`:${name}`, css.selectors[name], name);
  });
  return found;
}

export function inMarkup(source) {
  return [...source.matchAll(/<([a-z]+)((?:"[^"]*"|[^<>"])*)>/g)].flatMap(([, tag, attributes]) => {
    const names = attributes.replace(/"[^"]*"|\{[{%].*?[%}]\}/g, "").match(/[a-z-]+/g) ?? [];
    const missing = names.filter((name) => MISSING_ATTRIBUTES.has(name)).map((name) => `[${name}]`);
    return isMissing(html.elements[tag]) ? [`<${tag}>`, ...missing] : missing;
  });
}
