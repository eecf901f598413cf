//! What each lesson says.

use crate::learn::Lesson;
use crate::words::t;

pub(crate) struct LessonWords {
    pub(crate) title: String,
    /// The one thing to do.
    pub(super) task: String,
    /// What is said once it is done.
    pub(super) reply: String,
}

pub(crate) fn lesson(lesson: Lesson) -> LessonWords {
    let [title, task, reply] = match lesson {
        Lesson::Win => [t!("lesson.win"), t!("lesson.win.task"), t!("lesson.win.reply")],
        Lesson::Block => [t!("lesson.block"), t!("lesson.block.task"), t!("lesson.block.reply")],
        Lesson::Fork => [t!("lesson.fork"), t!("lesson.fork.task"), t!("lesson.fork.reply")],
        Lesson::StopFork => {
            [t!("lesson.stop-fork"), t!("lesson.stop-fork.task"), t!("lesson.stop-fork.reply")]
        }
        Lesson::Opening => {
            [t!("lesson.opening"), t!("lesson.opening.task"), t!("lesson.opening.reply")]
        }
        Lesson::Sending => {
            [t!("lesson.sending"), t!("lesson.sending.task"), t!("lesson.sending.reply")]
        }
        Lesson::TakeBoard => {
            [t!("lesson.take-board"), t!("lesson.take-board.task"), t!("lesson.take-board.reply")]
        }
        Lesson::FreeMove => {
            [t!("lesson.free-move"), t!("lesson.free-move.task"), t!("lesson.free-move.reply")]
        }
        Lesson::SafeSend => {
            [t!("lesson.safe-send"), t!("lesson.safe-send.task"), t!("lesson.safe-send.reply")]
        }
        Lesson::Sacrifice => {
            [t!("lesson.sacrifice"), t!("lesson.sacrifice.task"), t!("lesson.sacrifice.reply")]
        }
        Lesson::Misere => {
            [t!("lesson.misere"), t!("lesson.misere.task"), t!("lesson.misere.reply")]
        }
        Lesson::FourInARow => [
            t!("lesson.four-in-a-row"),
            t!("lesson.four-in-a-row.task"),
            t!("lesson.four-in-a-row.reply"),
        ],
        Lesson::Vanishing => {
            [t!("lesson.vanishing"), t!("lesson.vanishing.task"), t!("lesson.vanishing.reply")]
        }
    };
    LessonWords { title, task, reply }
}
