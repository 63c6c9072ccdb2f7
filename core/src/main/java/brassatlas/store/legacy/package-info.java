/** Brings what earlier releases stored into the present form. */
@NullMarked
package brassatlas.store.legacy;

import org.jspecify.annotations.NullMarked;
