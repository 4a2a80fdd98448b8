import type { Simulation } from './simulation.ts';
import type { Entity } from './types.ts';

interface Position extends Pick<Simulation, 'levelState'> {
  entities(): readonly Entity[];
}

export function anythingIsYou(position: Position): boolean {
  const { properties, emptyProperties } = position.levelState();
  return (
    [...properties, ...emptyProperties].includes('YOU') ||
    position.entities().some((entity) => entity.properties.includes('YOU'))
  );
}
