/** The play screen: input on a sitting, and the hint, Check, inspection and combinations beside it. */
@NullMarked
package brassatlas.screen.play;

import org.jspecify.annotations.NullMarked;
