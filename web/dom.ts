export function byId<Kind extends Element = HTMLElement>(id: string): Kind {
  return document.querySelector(`#${id}`) as Kind;
}

/** Text among the children goes in as text, never as markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Writes only the properties that differ, so that it can be called at every refresh without causing a layout. */
export function patch<Target extends object>(target: Target, properties: Partial<Target>): void {
  for (const name in properties)
    if (target[name] !== properties[name]) Object.assign(target, { [name]: properties[name] });
}

export function setIcon(button: Element, icon: string): void {
  patch((button.querySelector("use") as SVGUseElement).href, { baseVal: `#i-${icon}` });
}

export function onClick(id: string, act: () => unknown): void {
  byId(id).addEventListener("click", act);
}
