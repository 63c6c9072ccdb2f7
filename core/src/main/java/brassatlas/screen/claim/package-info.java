/** Opening a claim. */
@NullMarked
package brassatlas.screen.claim;

import org.jspecify.annotations.NullMarked;
