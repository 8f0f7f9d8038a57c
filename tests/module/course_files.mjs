// Finds the files that courses hand out.
import { existsSync } from 'node:fs';
import { files } from '../../tools/bundle/examples.ts';

/** The courses' files are not ours to publish. Tests that need one run only where a copy lies in this folder. */
export const samples = process.env.COURSE_FILES ?? '../shared/samples';
const sampleNames = {
  'features.test': 'lfd_digits_features.test',
  'hw1_15_train.dat': 'ntu_hw1_15_train.dat',
  'hw1_18_train.dat': 'ntu_hw1_18_train.dat',
  'hw1_18_test.dat': 'ntu_hw1_18_test.dat',
  'hw1_train.dat': 'ntu_2023_hw1_train.dat',
  'rcv1_train.binary': 'ntu_2024_hw1_rcv1_200.txt',
  'ds5_train.csv': 'cs229_ds5_train.csv',
  'ds5_test.csv': 'cs229_ds5_test.csv',
  'auto-mpg.tsv': 'mit_auto-mpg.tsv',
};

export function pathOf(key) {
  const { name } = files[key];
  return [name, sampleNames[name]].map((file) => `${samples}/${file}`).find(existsSync);
}

/** Why a test of these files is skipped, or false. */
export function lacking(keys = []) {
  const key = keys.find((key) => !pathOf(key));
  return key !== undefined && `${files[key].name} is not in ${samples}`;
}
