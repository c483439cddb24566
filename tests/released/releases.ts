import first from './93548db/interface.json';
import second from './a4fd5bc/interface.json';

/** What each released main offered. These files never change. */
export const releases = [
  { commit: '93548db', ...first },
  { commit: 'a4fd5bc', ...second },
];
