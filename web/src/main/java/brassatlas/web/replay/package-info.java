/** The screen that replays and reviews a solve. */
@NullMarked
package brassatlas.web.replay;

import org.jspecify.annotations.NullMarked;
