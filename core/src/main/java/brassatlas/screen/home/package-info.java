/** The Home screen. */
@NullMarked
package brassatlas.screen.home;

import org.jspecify.annotations.NullMarked;
