/** Every sentence that a player reads, a file for each screen or family of techniques. */
@NullMarked
package brassatlas.text;

import org.jspecify.annotations.NullMarked;
