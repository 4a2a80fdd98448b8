import type { Agenda } from '../agenda.ts';
import type { Survey } from '../survey.ts';
import { proposeHauls } from './hauls.ts';
import { proposeLaunches } from './launches.ts';
import { proposePhrases } from './phrases.ts';
import { proposeRams } from './rams.ts';
import { proposeRoaming } from './roaming.ts';
import { proposeVisits } from './visits.ts';

/** Lists all that can be tried in the surveyed position. */
export function proposeErrands(survey: Survey, agenda: Agenda): void {
  proposeRoaming(survey, agenda);
  if (!survey.hasWalker) return;
  proposeHauls(survey, agenda);
  proposeVisits(survey, agenda);
  proposePhrases(survey, agenda);
  proposeRams(survey, agenda);
  if (survey.opening.hasLaunchers) proposeLaunches(survey, agenda);
}
