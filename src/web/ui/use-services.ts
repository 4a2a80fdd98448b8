import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Services } from '../platform/services.ts';

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return useContext(ServicesContext)!;
}
