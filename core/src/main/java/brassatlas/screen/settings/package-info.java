/** The player's settings, and how they are stored. */
@NullMarked
package brassatlas.screen.settings;

import org.jspecify.annotations.NullMarked;
