import type { VNode } from 'preact';

/** Fills a dialog whose code could not be fetched. */
export function NotLoaded({ what }: { what: string }): VNode {
  return <p role="alert">{what} could not be loaded. Check your connection and reload the page.</p>;
}
