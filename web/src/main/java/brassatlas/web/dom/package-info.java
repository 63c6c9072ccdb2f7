/** Describes elements as values, and brings the page in line with them. Text is only ever set as text. */
@NullMarked
package brassatlas.web.dom;

import org.jspecify.annotations.NullMarked;
