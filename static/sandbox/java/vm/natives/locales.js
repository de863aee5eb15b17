// Numbers are written and read as in the root locale. Java would look for the data of others through reflection.

import { textOf } from '../strings.js';
import { allAs, lacking, nothing } from './family.js';

/** @type {import('./family.js').Family} */
export function localeNatives(jvm) {
  /** @type {import('../java-class.js').JavaObject} */
  let adapter;
  const rootAdapter = () => (adapter ??= jvm.make('sun/util/locale/provider/FallbackLocaleProviderAdapter'));
  const bundle = (/** @type {import('../java-class.js').JavaObject} */ name) => jvm.make(textOf(name).replaceAll('.', '/'));
  return {
    'sun/util/locale/provider/LocaleProviderAdapter': allAs(['forType', 'getAdapter', 'getResourceBundleBased'], rootAdapter),
    'sun/util/resources/LocaleData': { getBundle: bundle },
    // These would read a file of the JDK's.
    'java/util/TimeZone': allAs(['getDefaultRef', 'getTimeZone'], lacking('time zones')),
    'java/time/zone/ZoneRulesProvider': { '<clinit>': lacking('time zones') },
    'java/util/ResourceBundle': { '<clinit>': nothing, getBundle: bundle },
  };
}
