/** Making, storing and proving what is published under {@code charts/}. */
@NullMarked
package brassatlas.charts.publish;

import org.jspecify.annotations.NullMarked;
