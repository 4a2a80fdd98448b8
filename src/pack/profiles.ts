import { bareGlyph } from './palette.ts';
import type { Side } from './types.ts';

// Model-labelled from pictures of the bundled Noto art. A glyph that is not listed may look either way.
// The cat is left out: it needs no `faces`, so an author who turns it round means to.
const LOOKING: Record<Side, string> = {
  left: `
    🐈‍⬛ 🐕 🐩 🦮 🐅 🐆 🐎 🦓 🦌 🐂 🐃 🐄 🐖 🐏 🐑 🐐 🐪 🐫 🦙 🦒 🐘 🦣 🦏 🦛 🐁 🐀 🐇 🐿 🦫 🦔 🦘 🦡 🦨
    🐒 🦍 🦄 🐴 🦃 🐓 🐤 🐦 🐧 🕊 🦅 🦆 🦢 🦩 🦜 🦤 🐊 🐢 🐍 🐉 🦕 🦖 🐳 🐋 🐬 🦭 🐟 🐠 🐡 🦈 🦐 🐌 🐛 🐜
    🐝 🦗 🚗 🚕 🚌 🚚 🚜 🚂 🚲 🛵 🚁 🚤 🏃 🚶 🦎 🪱 🦶 🛒`,
  right: '🚀 ✈ 🏃‍➡ 🚶‍➡',
};

/** The way that a glyph's art is known to look. It checks a declared `faces`, and never stands in for one. */
export function knownProfile(glyph: string): Side | undefined {
  return (['left', 'right'] as const).find((side) =>
    LOOKING[side].trim().split(/\s+/).includes(bareGlyph(glyph)),
  );
}
