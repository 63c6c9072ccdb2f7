/** The PO files: finding the messages in the source, checking their translations, and using them on the JVM. */
@NullMarked
package brassatlas.charts.words;

import org.jspecify.annotations.NullMarked;
