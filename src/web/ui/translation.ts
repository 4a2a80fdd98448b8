/**
 * Keeps text up to date in a page that is being translated. A translator puts nodes of its own in place of the
 * text nodes that Preact goes on writing to. Each displaced node is put back empty, so Preact can still change it,
 * remove it or insert beside it. When Preact touches an element, the element gets its own text back, for the
 * translator to do afresh. All other text stays translated.
 *
 * Whatever changes outside `draw` counts as a translator's work, so a signal must be shown by its `.value`.
 */
export class TranslationGuard {
  /** Each element's children and each text's content, as Preact left them. */
  readonly #children = new WeakMap<Node, ChildNode[]>();
  readonly #texts = new WeakMap<Node, string>();
  readonly #translated = new WeakSet<Node>();
  readonly #observer = new MutationObserver((records) => this.#afterTranslator(records));

  constructor(root: Element) {
    this.#adopt(root);
    this.#observer.observe(root, { subtree: true, childList: true, characterData: true });
  }

  draw(render: () => void): void {
    this.#afterTranslator(this.#observer.takeRecords());
    try {
      render();
    } finally {
      this.#afterRender(this.#observer.takeRecords());
    }
  }

  #afterTranslator(records: readonly MutationRecord[]): void {
    for (const { target: parent, addedNodes } of records) {
      const own = this.#children.get(parent);
      if (!own) continue;
      // "Show original" may bring back the very nodes that were emptied.
      for (const node of addedNodes) if (own.includes(node as ChildNode)) this.#restoreText(node);
      let next: Node | null = null;
      for (const node of own.toReversed()) {
        if (node instanceof Text && node.parentNode !== parent) {
          // One that was moved into the translator's own element still shows, and must leave its words there.
          if (node.isConnected) node.replaceWith(node.data);
          node.data = '';
          parent.insertBefore(node, next);
          this.#translated.add(parent);
        }
        if (node.parentNode === parent) next = node;
      }
    }
    this.#observer.takeRecords();
  }

  #afterRender(records: readonly MutationRecord[]): void {
    const touched = new Set<Node>();
    for (const { type, target, addedNodes } of records) {
      if (!this.#isOwn(target)) continue;
      if (type === 'childList') touched.add(target);
      else {
        this.#texts.set(target, target.nodeValue!);
        if (target.parentNode) touched.add(target.parentNode);
      }
      for (const node of addedNodes) this.#adopt(node);
    }
    for (const parent of touched) {
      if (this.#translated.delete(parent)) this.#removeTranslation(parent);
      for (const node of parent.childNodes) this.#restoreText(node);
      this.#children.set(parent, [...parent.childNodes]);
    }
    this.#observer.takeRecords();
  }

  #isOwn(node: Node): boolean {
    return this.#texts.has(node) || this.#children.has(node);
  }

  #adopt(node: Node): void {
    // CodeMirror draws its own nodes, and tells translators to leave them alone.
    if (this.#isOwn(node) || (node instanceof Element && node.matches('.cm-editor'))) return;
    if (node instanceof Text) this.#texts.set(node, node.data);
    else {
      this.#children.set(node, [...node.childNodes]);
      for (const child of node.childNodes) this.#adopt(child);
    }
  }

  #removeTranslation(parent: Node): void {
    const own = this.#children.get(parent)!;
    for (const node of Array.from(parent.childNodes)) {
      if (!this.#isOwn(node)) node.replaceWith(...own.filter((each) => node.contains(each)));
    }
  }

  #restoreText(node: Node): void {
    const text = this.#texts.get(node);
    if (text !== undefined && node.nodeValue !== text) node.nodeValue = text;
  }
}
