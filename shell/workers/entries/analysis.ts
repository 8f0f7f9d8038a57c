import { analysisTasks } from '../../analysis/tasks.ts';
import { serve } from '../serve.ts';

serve(analysisTasks);
