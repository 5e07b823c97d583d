<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="111240" b="60" c="3490" d="4" width="1600" height="600" hold="1" format="2" id="801e550f-1efc-5a2b-af65-d3d847468f85" name="Curling en el lago" hint="La pelota está quieta y lejos. ¿Qué podría deslizarse por el lago para empujarla?" hint2="El hielo casi no frena. Cuanto más alto sueltes una masa, más fuerte será el golpe." hint3="Pon una masa junto a la ladera, a media altura. Si la pelota no llega al islote, ponla más arriba; si se pasa, bájala." idea="En el hielo casi no hay fricción: lo que se desliza llega muy lejos sin perder casi nada de velocidad.">
    <MassProperties mass="20" maxradius="20" minradius="15" number="2" price="30"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="800" posy="455" radiusposx="815" radiusposy="455" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1259" posy="458" radiusposx="1307" radiusposy="458" radius="48" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="300"/>
            <Vertex posx="200" posy="480"/>
            <Vertex posx="420" posy="535"/>
            <Vertex posx="760" posy="550"/>
            <Vertex posx="1040" posy="530"/>
            <Vertex posx="1088" posy="528"/>
            <Vertex posx="1064" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="0" posy="90"/>
            <Vertex posx="30" posy="80"/>
            <Vertex posx="60" posy="100"/>
            <Vertex posx="92.5" posy="166.2"/>
            <Vertex posx="124.8" posy="226.8"/>
            <Vertex posx="157.7" posy="281.4"/>
            <Vertex posx="192" posy="329.6"/>
            <Vertex posx="228.8" posy="371.2"/>
            <Vertex posx="268.8" posy="406"/>
            <Vertex posx="313" posy="433.5"/>
            <Vertex posx="362.4" posy="453.6"/>
            <Vertex posx="417.8" posy="465.9"/>
            <Vertex posx="480" posy="470"/>
            <Vertex posx="900" posy="470"/>
            <Vertex posx="936.2" posy="466.3"/>
            <Vertex posx="966.3" posy="456.9"/>
            <Vertex posx="992.5" posy="444.4"/>
            <Vertex posx="1017" posy="431.5"/>
            <Vertex posx="1042.1" posy="420.8"/>
            <Vertex posx="1070" posy="415"/>
            <Vertex posx="1085" posy="418"/>
            <Vertex posx="1090" posy="530"/>
            <Vertex posx="760" posy="555"/>
            <Vertex posx="420" posy="540"/>
            <Vertex posx="200" posy="485"/>
            <Vertex posx="0" posy="305"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1085" posy="418"/>
            <Vertex posx="1098" posy="445"/>
            <Vertex posx="1088" posy="500"/>
            <Vertex posx="1104" posy="560"/>
            <Vertex posx="1096" posy="600"/>
            <Vertex posx="1060" posy="600"/>
            <Vertex posx="1085" posy="535"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1205" posy="600"/>
            <Vertex posx="1223" posy="545"/>
            <Vertex posx="1191" posy="490"/>
            <Vertex posx="1187" posy="452"/>
            <Vertex posx="1201" posy="450"/>
            <Vertex posx="1230" posy="500"/>
            <Vertex posx="1280" posy="506"/>
            <Vertex posx="1311" posy="476"/>
            <Vertex posx="1321" posy="446"/>
            <Vertex posx="1335" posy="448"/>
            <Vertex posx="1339" posy="490"/>
            <Vertex posx="1307" posy="550"/>
            <Vertex posx="1323" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1600" posy="330"/>
            <Vertex posx="1555" posy="350"/>
            <Vertex posx="1530" posy="420"/>
            <Vertex posx="1545" posy="500"/>
            <Vertex posx="1520" posy="600"/>
            <Vertex posx="1600" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1574" posy="349"/>
            <Vertex posx="1574" posy="332"/>
            <Vertex posx="1599" posy="332"/>
            <Vertex posx="1581" posy="308"/>
            <Vertex posx="1594" posy="308"/>
            <Vertex posx="1576" posy="285"/>
            <Vertex posx="1586" posy="285"/>
            <Vertex posx="1568" posy="261"/>
            <Vertex posx="1550" posy="285"/>
            <Vertex posx="1560" posy="285"/>
            <Vertex posx="1542" posy="308"/>
            <Vertex posx="1555" posy="308"/>
            <Vertex posx="1537" posy="332"/>
            <Vertex posx="1562" posy="332"/>
            <Vertex posx="1562" posy="349"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="50" posy="40"/>
            <Vertex posx="480" posy="40"/>
            <Vertex posx="480" posy="470"/>
            <Vertex posx="50" posy="470"/>
        </Zone>
    </ZoneCollection>
</Stage>
