/** The PO files: finding the messages in the source, checking their translations, and speaking them on the JVM. */
@Internal
@NullMarked
package brassatlas.charts.words;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
