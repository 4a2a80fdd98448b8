export { Animator } from '../../../scene/animator.ts';
export { Liveliness } from './liveliness.ts';
