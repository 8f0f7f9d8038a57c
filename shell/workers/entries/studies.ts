import { studyTasks } from '../../lab/tasks.ts';
import { serve } from '../serve.ts';

serve(studyTasks);
