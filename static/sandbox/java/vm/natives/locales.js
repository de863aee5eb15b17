// Numbers are written and read as in the root locale. Java would look for the data of others through reflection.

import { textOf } from '../strings.js';
import { allAs, nothing } from './family.js';

/** @type {import('./family.js').Family} */
export function localeNatives(jvm) {
  /** @type {import('../java-class.js').JavaObject} */
  let adapter;
  const rootAdapter = () => (adapter ??= jvm.make('sun/util/locale/provider/FallbackLocaleProviderAdapter'));
  const bundle = (/** @type {import('../java-class.js').JavaObject} */ name) => jvm.make(textOf(name).replaceAll('.', '/'));
  return {
    'sun/util/locale/provider/LocaleProviderAdapter': allAs(['forType', 'getAdapter', 'getResourceBundleBased'], rootAdapter),
    'sun/util/resources/LocaleData': { getBundle: bundle },
    'java/util/ResourceBundle': { '<clinit>': nothing, getBundle: bundle },
  };
}
