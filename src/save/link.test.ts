import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { EVERY_FIELD } from '../pack/testing/every-field.ts';
import { packOf } from '../pack/testing/pack-of.ts';
import { wordsInUse } from '../pack/words-in-use.ts';
import { Session } from '../play/session.ts';
import { MAX_LINK_BYTES, MAX_LINK_LENGTH, seal } from './link-envelope.ts';
import { LinkError, readLink, writeLink, writePackLink } from './link.ts';

const SAMPLE = readFileSync(new URL('samples/link-1.txt', import.meta.url), 'utf8').trim();
const SEEDED = { seed: 5, numRuns: 400 };

const RAW = { id: 'a', title: 'A', proofs: [{ id: 'b', title: 'B', board: 'MIAU IS YOU miau' }] };

function refusal(payload) {
  try {
    readLink(payload);
    return undefined;
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

function sent(board, palette = {}) {
  const pack = packOf(board, palette);
  return { pack, received: readLink(writeLink(pack, pack.proofs[0])) };
}

const inUse = (level) => ({ ...level, nouns: [], words: wordsInUse(level) });
const envelope = (bytes) => `1.${deflateSync(bytes).toString('base64url')}.end`;

test('the sample of format 1 opens whole, and its replay wins', () => {
  const { pack, proof, replay } = readLink(SAMPLE);
  expect(pack).toMatchObject({ id: 'pond', title: 'Der Teich 池', author: 'MIAU' });
  expect(pack.palette['DUCK']).toEqual({ glyph: '🦆', faces: 'left', color: '#77bbff' });
  expect(pack.palette['MOSS']).toEqual({ glyph: '🌿', floor: true });
  expect(proof).toMatchObject({ id: 'across', title: 'Across', intro: 'Waddle.', hints: ['Go right.'] });
  expect(proof.solution?.join('')).toBe('RRR');
  expect(proof.level.pieces.filter(({ y }) => y === 2)).toEqual([
    { name: 'MOSS', type: 'object', heading: 'right', x: 0, y: 2 },
    { name: 'DUCK', type: 'object', heading: 'up', x: 0, y: 2 },
    { name: 'FLAG', type: 'object', heading: 'right', x: 3, y: 2 },
  ]);
  expect(replay.join('')).toBe('RLRRR');
  const session = new Session(pack, proof);
  for (const move of replay) session.step(move);
  expect(session.status).toBe('won');
});

test('every bundled pack, and each of its proofs, arrives as it was sent', async () => {
  const folder = new URL('../../packs/', import.meta.url);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.cjs'))) {
    const pack = await loadPack(readFileSync(new URL(file, folder), 'utf8'), file);
    expect(readLink(writePackLink(pack))).toEqual({ pack });
    for (const proof of pack.proofs) {
      const received = readLink(writeLink(pack, proof, proof.solution));
      expect(inUse(received.proof.level)).toEqual(inUse(proof.level));
      expect(received.replay).toEqual(proof.solution);
      for (const { name } of proof.level.pieces)
        expect(received.pack.palette[name]).toEqual(pack.palette[name]);
    }
  }
});

test('a link to a proof keeps every field but those that belong to the rest of its pack', async () => {
  const pack = await loadPack(JSON.stringify(EVERY_FIELD), 'pack.json');
  const received = readLink(writeLink(pack, pack.proofs[0]));
  const lost = (sent, got) =>
    Object.keys(sent)
      .filter((field) => !(field in got))
      .sort();
  expect(lost(pack, received.pack)).toEqual([
    'description',
    'ending',
    'maps',
    'places',
    'secondEnding',
    'words',
  ]);
  expect(lost(pack.proofs[0], received.proof)).toEqual(['chapter', 'discoveries', 'mapPlace']);
  expect(received.pack.palette['DUCK']).toEqual(pack.palette['DUCK']);
});

describe('a link to a whole pack', () => {
  const load = (data) => loadPack(JSON.stringify(data), 'pack.json');

  test('carries every field', async () => {
    const pack = await load(EVERY_FIELD);
    expect(readLink(writePackLink(pack))).toEqual({ pack });
  });

  test('opens whole from the sample of format 2', () => {
    const { pack } = readLink(readFileSync(new URL('samples/link-2.txt', import.meta.url), 'utf8').trim());
    expect(pack).toMatchObject({
      id: 'pond',
      words: { HEAVY: { rules: ['THIS IS PUSH'] } },
      places: { marsh: { life: 'snow', music: { key: 'Eb' } } },
      maps: [{ id: 'shore' }, { id: 'island', parent: 'shore' }],
      proofs: [{ id: 'across', solution: ['R', 'R'] }, { id: 'back' }],
    });
  });

  test('is not made if it would be too long', async () => {
    const intro = createHash('shake256', { outputLength: 60_000 }).update('noise').digest('base64');
    const pack = await load({ ...RAW, proofs: [{ ...RAW.proofs[0], intro }] });
    expect(() => writePackLink(pack)).toThrow(/at most 65,536 characters/);
  });
});

describe('the palette', () => {
  test('leaves out nouns that the board cannot bring about', () => {
    const { palette } = sent('FENN IS YOU miau', { FENN: '🦊', DUCK: '🦆' }).received.pack;
    expect([palette['FENN'], palette['DUCK']]).toEqual([{ glyph: '🦊' }, undefined]);
  });

  test('keeps nouns that letters might spell', () => {
    const { pack, received } = sent('[O] [X] IS YOU miau', { OX: '🐂' });
    expect(received.proof.level).toEqual(pack.proofs[0].level);
  });

  test.each(['🐕', { glyph: '🐈', faces: 'right' }])('keeps a built-in noun changed to %j', (entry) => {
    const { pack, received } = sent('MIAU IS YOU miau level', { MIAU: entry });
    expect(received.pack.palette).toEqual(pack.palette);
  });

  test('keeps an object whose noun has no lower case of its own', () => {
    const { pack, received } = sent('İT IS YOU 🐕', { İT: '🐕' });
    expect(received.proof.level).toEqual(pack.proofs[0].level);
  });
});

describe('a link that does not open says why', () => {
  test('cut off at any character', () => {
    const faults = Array.from(SAMPLE, (_, length) => refusal(SAMPLE.slice(0, length))?.fault);
    expect(new Set(faults)).toEqual(new Set(['cut-off']));
  });

  test.each([
    ['newer', `3${SAMPLE.slice(1)}`],
    ['damaged', SAMPLE.slice(0, 40) + SAMPLE.slice(48)],
    ['damaged', `${SAMPLE.slice(0, -8)}AAAA.end`],
    ['damaged', '1..end'],
    ['damaged', 'hello'],
    ['damaged', envelope('module.exports = {}')],
    ['too-large', `1.${'A'.repeat(MAX_LINK_LENGTH)}.end`],
    ['too-large', envelope(JSON.stringify({ pack: RAW }).padEnd(MAX_LINK_BYTES + 1))],
    ['too-large', envelope(Buffer.alloc(40 * MAX_LINK_BYTES))],
    ['invalid', envelope('['.repeat(200_000) + ']'.repeat(200_000))],
    ['invalid', seal({ pack: { ...RAW, proofs: [...RAW.proofs, ...RAW.proofs] } })],
    ['invalid', seal({ pack: { ...RAW, proofs: [] } }, 2)],
    ['invalid', seal([], 2)],
    ['invalid', seal({ pack: RAW, replay: 'R999999999' })],
    ['invalid', seal({ pack: { ...RAW, palette: JSON.parse('{"__proto__":"🦊"}') } })],
  ])('%s (%#)', (fault, payload) => expect(refusal(payload)?.fault).toBe(fault));

  test('in the words that a pack would get', () => {
    const pack = { ...RAW, proofs: [{ ...RAW.proofs[0], board: '. .\n. .\n.' }] };
    expect(refusal(seal({ pack }))?.message).toContain('row 3 has 1 cell, the others 2');
  });
});

test('a link opens at the limit, and with punctuation after it', () => {
  expect(readLink(envelope(JSON.stringify({ pack: RAW }).padEnd(MAX_LINK_BYTES))).proof.id).toBe('b');
  expect(readLink(`${SAMPLE}).`)).toEqual(readLink(SAMPLE));
});

test('a link past the limit is not made', () => {
  const pack = packOf('MIAU IS YOU miau');
  const proof = { ...pack.proofs[0], intro: 'a'.repeat(MAX_LINK_BYTES) };
  expect(() => writeLink(pack, proof)).toThrow(/at most/);
});

describe('fuzzing', () => {
  test('an edited link is refused, or opens as it was', () => {
    const original = readLink(SAMPLE);
    const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(3), fc.string({ maxLength: 3 }));
    const property = fc.property(edit, ([at, removed, added]) => {
      const payload = SAMPLE.slice(0, at) + added + SAMPLE.slice(at + removed);
      expect(refusal(payload) ? original : readLink(payload)).toEqual(original);
    });
    fc.assert(property, SEEDED);
  });

  test('random bytes are refused', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 600, size: 'max' }), (bytes) => {
      const data = Buffer.from([0x78, 0xda, ...bytes]).toString('base64url');
      expect(refusal(`1.${data}.end`)?.fault).toBe('damaged');
    });
    fc.assert(property, SEEDED);
  });

  test('any value in any field is refused, or can be played', () => {
    const keys = ['id', 'title', 'palette', 'proofs', 'board', 'hints', 'solution', 'replay', 'constructor'];
    const property = fc.property(fc.nat(2), fc.constantFrom(...keys), fc.jsonValue(), (depth, key, value) => {
      const content = { pack: structuredClone(RAW) };
      Object.assign([content, content.pack, content.pack.proofs[0]][depth], { [key]: value });
      const payload = seal(content);
      const play = () => new Session(readLink(payload).pack, readLink(payload).proof).status;
      expect(refusal(payload)?.fault ?? play()).toMatch(/^(invalid|playing)$/);
    });
    fc.assert(property, SEEDED);
  });
});
