/**
 * The words that no palette may take for a noun. The list never grows: any other word of the language gives way to
 * a noun with its name, so that a new word breaks no pack.
 */
export const RESERVED_WORDS: readonly string[] = `
  TEXT ALL EMPTY GROUP LEVEL IS HAS MAKE EAT WRITE YOU WIN DEFEAT STOP PUSH PULL SWAP MOVE SHIFT FALL TELE
  SINK HOT MELT OPEN SHUT WEAK SAFE FLOAT MORE SLEEP WORD UP DOWN LEFT RIGHT BONUS END DONE HIDE BEST SAD
  WONDER RED ORANGE YELLOW LIME GREEN CYAN BLUE PURPLE PINK WHITE LONELY IDLE ON NEAR FACING WITHOUT AND
  NOT`
  .trim()
  .split(/\s+/);
