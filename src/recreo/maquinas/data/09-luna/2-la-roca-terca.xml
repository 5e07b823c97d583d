<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="113940" b="60" c="5850" d="7" width="1400" height="650" format="2" id="7f041b59-7c60-521c-b4da-e6c37e833eb7" name="La roca terca" hint="La pelota pasa de largo sobre el cráter. ¿Qué podría frenarla en pleno vuelo?" hint2="En la Luna una masa pesa poco y basta una cuerda fina para colgarla, pero cuesta moverla igual que en la Tierra." hint3="Cuelga una masa del punto fijo que está sobre el cráter, justo a la altura por donde pasa la pelota." idea="El peso cambia de un mundo a otro, pero la masa no: en la Luna, una roca tiene la misma inercia.">
    <MassProperties mass="30" maxradius="50" minradius="30" number="2" price="40"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="300" minlength="40" number="3" price="15" breakforce="200"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="60" posy="90" radiusposx="75" radiusposy="90" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="640" posy="560" radiusposx="690" radiusposy="560" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="680" posy="130" radiusposx="690" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="880" posy="150" radiusposx="890" radiusposy="150" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ice">
            <Vertex posx="0" posy="55"/>
            <Vertex posx="40" posy="95"/>
            <Vertex posx="130" posy="200"/>
            <Vertex posx="210" posy="270"/>
            <Vertex posx="290" posy="315"/>
            <Vertex posx="370" posy="338"/>
            <Vertex posx="450" posy="345"/>
            <Vertex posx="520" posy="345"/>
            <Vertex posx="505" posy="380"/>
            <Vertex posx="360" posy="385"/>
            <Vertex posx="190" posy="320"/>
            <Vertex posx="0" posy="150"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="150"/>
            <Vertex posx="190" posy="320"/>
            <Vertex posx="360" posy="385"/>
            <Vertex posx="505" posy="380"/>
            <Vertex posx="480" posy="440"/>
            <Vertex posx="520" posy="520"/>
            <Vertex posx="580" posy="600"/>
            <Vertex posx="650" posy="612"/>
            <Vertex posx="710" posy="590"/>
            <Vertex posx="750" posy="520"/>
            <Vertex posx="775" posy="530"/>
            <Vertex posx="790" posy="590"/>
            <Vertex posx="830" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1400" posy="650"/>
            <Vertex posx="1250" posy="650"/>
            <Vertex posx="1210" posy="560"/>
            <Vertex posx="1240" posy="450"/>
            <Vertex posx="1190" posy="340"/>
            <Vertex posx="1120" posy="230"/>
            <Vertex posx="1000" posy="170"/>
            <Vertex posx="880" posy="150"/>
            <Vertex posx="820" posy="135"/>
            <Vertex posx="750" posy="115"/>
            <Vertex posx="680" posy="135"/>
            <Vertex posx="600" posy="110"/>
            <Vertex posx="540" posy="125"/>
            <Vertex posx="520" posy="80"/>
            <Vertex posx="600" posy="35"/>
            <Vertex posx="760" posy="20"/>
            <Vertex posx="930" posy="40"/>
            <Vertex posx="1100" posy="85"/>
            <Vertex posx="1250" posy="170"/>
            <Vertex posx="1330" posy="150"/>
            <Vertex posx="1400" posy="180"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="530" posy="100"/>
            <Vertex posx="1000" posy="100"/>
            <Vertex posx="1000" posy="470"/>
            <Vertex posx="530" posy="470"/>
        </Zone>
    </ZoneCollection>
</Stage>
