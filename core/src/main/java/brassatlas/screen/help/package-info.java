/** How to play: the demonstration, the worked lesson and the diagrams, all apart from any saved board. */
@NullMarked
package brassatlas.screen.help;

import org.jspecify.annotations.NullMarked;
