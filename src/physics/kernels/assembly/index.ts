export { driftAndKick, kickFirst, noteWarm } from './bodies';
export { moveNodes, solveThreads } from './cloth';
export { warmStart, solveContacts } from './contacts';
