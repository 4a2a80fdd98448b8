import { useLayoutEffect } from 'preact/hooks';
import type { Place } from '../../pack/types.ts';
import { useServices } from './use-services.ts';

/** Plays a place's music until a view asks for other music, or for silence. False leaves it as it is. */
export function useMusic(place: Place | 'silence' | false): void {
  const { music } = useServices().sound;
  useLayoutEffect(() => {
    if (place) music.value = place === 'silence' ? undefined : place.music;
  }, [place]);
}
