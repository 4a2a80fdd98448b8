/** Apart from the other texts of the hints, which load on demand, since its button is always shown. */
export const ASK_VERDICT = 'Can I still win?';
