/** The handbook: how to play each game, and About. */
@NullMarked
package brassatlas.web.help;

import org.jspecify.annotations.NullMarked;
