import { tour } from './tour.ts';

addEventListener(
  'message',
  ({ data }) =>
    void tour(data)
      .catch(String)
      .then((result) => postMessage(result)),
);
