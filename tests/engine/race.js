export const RACE = {
  rows: 19,
  cols: 19,
  piece: 'horse-elephant',
  obstacles: [],
  starts: [
    [12, 16],
    [18, 10],
  ],
  goal: [1, 1],
};
